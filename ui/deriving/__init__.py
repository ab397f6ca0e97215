"""The Library's Variants and effects: dialogs that make more from the selected items."""
