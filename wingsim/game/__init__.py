"""The rules of Wingspan. Comments cite the rule numbers of docs/rules.md."""
