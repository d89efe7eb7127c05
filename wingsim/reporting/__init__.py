"""What a run leaves behind: the console's text, Allure results, coverage and the HTML report."""
