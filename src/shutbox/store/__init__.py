"""SQL, and nothing else."""

from sqlalchemy import Connection

__all__ = ["Connection"]
