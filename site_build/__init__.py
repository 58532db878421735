"""Build time only: the fences, the browser's runtime, the MkDocs plugin and the command line."""
