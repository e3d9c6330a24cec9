"""Marks for the tests that need more than SQLite."""

import pytest

on_both_databases = pytest.mark.databases("sqlite", "postgres")
on_postgres = pytest.mark.databases("postgres")
