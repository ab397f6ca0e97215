"""The main window: menus, tabs, docks, opening and saving."""
