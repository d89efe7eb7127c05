from wingsim.suite.listener import Listener


class AllureResults(Listener):
    pass
