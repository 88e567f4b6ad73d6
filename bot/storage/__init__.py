"""All SQL: the schema, its migrations, and one module for each kind of record."""
