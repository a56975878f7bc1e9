data_source: types
from: schema
