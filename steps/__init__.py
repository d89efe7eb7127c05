"""The bundled sentences. Each domain is a package with a `language(box)`."""

DOMAINS = ("wingspan", "beehives")
