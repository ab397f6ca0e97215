"""What is open, selected and undoable. No widgets."""
