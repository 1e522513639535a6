"""An owner's files, read into frozen, typed templates and diagnostics."""
