"""Tests of the azurerm provider that no recording can stand for."""
