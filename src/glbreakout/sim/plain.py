"""Turns dataclasses of numbers and arrays into JSON-ready data and back, to save or hash them."""

import hashlib
import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

from glbreakout.sim.arrays import Records

T = TypeVar("T")


def flatten(value: Any, arrays: list[Records]) -> Any:
    """Arrays are appended to `arrays`, and stand in the result as their places there."""
    if isinstance(value, np.ndarray):
        arrays.append(value)
        return {"array": len(arrays) - 1}
    if is_dataclass(value):
        saved = (field.name for field in fields(value) if field.init)
        return {name: flatten(getattr(value, name), arrays) for name in saved}
    if isinstance(value, np.random.Generator):
        return value.bit_generator.state
    if isinstance(value, dict):
        return [[flatten(key, arrays), flatten(item, arrays)] for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [flatten(item, arrays) for item in value]
    if isinstance(value, Enum):
        return value.value
    return value.item() if isinstance(value, np.generic) else value


def rebuild(kind: type[T], data: Any, arrays: list[Records]) -> T:
    """The inverse of `flatten`. Fields that `data` lacks take their defaults."""
    return _rebuild(kind, data, arrays)


def _rebuild(kind: Any, data: Any, arrays: list[Records]) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if data is None:
        return None
    if isinstance(data, dict) and data.keys() == {"array"}:
        return arrays[data["array"]]
    if origin is UnionType:
        return _rebuild(inner[0], data, arrays)
    if origin is dict:
        return {inner[0](key): _rebuild(inner[1], item, arrays) for key, item in data}
    if origin in (list, tuple):
        return origin(_rebuild(inner[0], item, arrays) for item in data)
    if kind is np.random.Generator:
        dice = np.random.default_rng(0)
        dice.bit_generator.state = data
        return dice
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints(kind)
        known = (name for name in data if name in hints)
        return kind(**{name: _rebuild(hints[name], data[name], arrays) for name in known})
    return kind(data) if issubclass(kind, Enum) else data


_hints = cache(get_type_hints)


def state_hash(value: Any) -> str:
    arrays: list[Records] = []
    digest = hashlib.sha256(json.dumps(flatten(value, arrays)).encode())
    for array in arrays:
        digest.update(array.tobytes())
    return digest.hexdigest()[:16]
