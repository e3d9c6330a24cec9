"""An action becomes events, and the computers reply."""
