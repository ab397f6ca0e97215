"""The Inspector's forms and the dialogs of an office."""
