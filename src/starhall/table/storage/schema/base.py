"""What the tables of every subject are declared on, and the settings that processes share."""

from sqlalchemy import Column, MetaData, Table, Text

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
