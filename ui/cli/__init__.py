"""The command line. A command is a module with `configure(parser)` and `run(args)`."""
