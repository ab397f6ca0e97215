"""The files and rules of Pixel Agents, without Qt. Only `asset_manager.api` is public."""

__version__ = "0.1.0"
