"""Asking web services for records, and writing them to files that `load` reads."""

from ckg.fetch.service import CapReachedError, Service, ServiceError

__all__ = ["CapReachedError", "Service", "ServiceError"]
