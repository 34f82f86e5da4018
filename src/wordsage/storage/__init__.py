"""Folders, settings, users' files and atomic writes."""
