"""Converts dataclasses to JSON-like data and back, for saving and for the state hash.

The data is dicts, lists, numbers, strings and arrays. Reading it back is strict: a field that is
unknown, missing or of the wrong type is an error, so that no change to a class can load a save
wrongly in silence.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from inspect import isabstract
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.random import PCG64
from numpy.typing import NDArray

T = TypeVar("T")


def serialize(value: Any) -> Any:
    """Arrays are not copied: the result shares them with `value`."""
    if is_dataclass(value):
        return {name: serialize(getattr(value, name)) for name in _field_types(type(value))}
    if isinstance(value, PCG64):
        return value.state
    if isinstance(value, dict):
        return [[serialize(key), serialize(item)] for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [serialize(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return value.item() if isinstance(value, np.generic) else value


def deserialize(kind: type[T], data: Any) -> T:
    """The inverse of `serialize`. A ValueError names the first field that does not fit."""
    return _read(kind, data, kind.__name__)


def to_json(data: Any) -> tuple[bytes, list[NDArray[Any]]]:
    """Each array stands in the JSON as its index in the list."""
    arrays: list[NDArray[Any]] = []

    def index_of(array: NDArray[Any]) -> dict[str, int]:
        arrays.append(array)
        return {"array": len(arrays) - 1}

    return json.dumps(data, default=index_of).encode(), arrays


def from_json(text: bytes, arrays: list[NDArray[Any]]) -> Any:
    def resolve(item: dict[str, Any]) -> Any:
        return arrays[item["array"]] if item.keys() == {"array"} else item

    return json.loads(text, object_hook=resolve)


def state_hash(value: Any) -> str:
    text, arrays = to_json(serialize(value))
    digest = hashlib.sha256(text)
    for array in arrays:
        digest.update(array.tobytes())
    return digest.hexdigest()[:16]


def _read(kind: Any, data: Any, path: str) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _read_union(inner, data, path)
    if origin is Annotated:  # an array, with its dtype
        _require(isinstance(data, np.ndarray) and data.dtype == inner[1], path, inner[1])
        return data
    if origin in (list, tuple, dict):
        _require(isinstance(data, list), path, "a list")
        if origin is dict:
            return {_read(inner[0], k, path): _read(inner[1], item, path) for k, item in data}
        kinds = inner if origin is tuple and ... not in inner else inner[:1] * len(data)
        _require(len(kinds) == len(data), path, f"{len(kinds)} long")
        return origin(_read(each, item, path) for each, item in zip(kinds, data, strict=True))
    if kind is PCG64:
        bits = PCG64(0)
        bits.state = data
        return bits
    if isabstract(kind):
        return _read_union(tuple(kind.__subclasses__()), data, path)
    if isinstance(kind, type) and is_dataclass(kind):
        return _read_dataclass(kind, data, path)
    if issubclass(kind, Enum):
        return kind(data)
    _require(type(data) is kind or (kind is float and type(data) is int), path, kind.__name__)
    return data


def _read_dataclass(kind: type[T], data: Any, path: str) -> T:
    _require(isinstance(data, dict), path, kind.__name__)
    types = _field_types(kind)
    for name in data.keys() ^ types.keys():
        raise ValueError(f"{path}.{name} is {'missing' if name in types else 'unknown'}")
    return kind(**{name: _read(types[name], data[name], f"{path}.{name}") for name in types})


def _read_union(kinds: tuple[Any, ...], data: Any, path: str) -> Any:
    """The member that the data fits."""
    errors = []
    for kind in kinds:
        try:
            return _read(kind, data, path)
        except ValueError as error:
            errors.append(str(error))
    raise ValueError(", or ".join(errors))


def _require(fits: bool, path: str, expected: object) -> None:
    if not fits:
        raise ValueError(f"{path} is not {expected}")


def _read_field_types(kind: Any) -> dict[str, Any]:
    """Fields with init=False are derived from the others, and are not saved."""
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


_field_types: Callable[[Any], dict[str, Any]] = cache(_read_field_types)
