"""Help with writing a feature. The workbench and the language server are two thin faces of it.

A `Desk` opens a text as a `Draft`, and each other module answers one kind of question about a draft.
Lines count from 1, and columns from 0.
"""
