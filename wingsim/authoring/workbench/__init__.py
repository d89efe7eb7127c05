"""The workbench: a local page on a folder's feature files. `page/` is what the browser runs."""
