"""Writes one description of a map as Tiled's XML, as Tiled's JSON and as an LDtk project."""

import base64
import gzip
import json
import struct
import zlib
from xml.sax.saxutils import quoteattr

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}
XML_NAMES = {"tilelayer": "layer", "tilesets": "tileset", "tiles": "tile", "objects": "object"}


def properties(**values):
    return [{"name": key, "value": value} for key, value in values.items()]


def tile_layer(name, *rows, legend=" #"):
    """Each letter of a row is the tile whose number is the letter's place in the legend."""
    cells = [legend.index(letter) for row in rows for letter in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    return {"type": "tilelayer", "name": name, **size, "data": cells}


def object_layer(name, *objects):
    return {"type": "objectgroup", "name": name, "objects": list(objects)}


def box(x, y, width=10, height=10, **rest):
    return {"x": x, "y": y, "width": width, "height": height, **rest}


def tiled(*layers, tiles=(), size=(8, 4), **rest):
    """A map in Tiled's JSON, with cells of 10 pixels."""
    cell = {"tilewidth": 10, "tileheight": 10}
    tileset = {"firstgid": 1, "name": "set", **cell, "tiles": list(tiles)}
    head = {"type": "map", "width": size[0], "height": size[1], **cell}
    return {**head, "tilesets": [tileset], "layers": list(layers), **rest}


def pack(cells, compression):
    packed = PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))
    return base64.b64encode(packed).decode()


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value)


def properties_xml(listed):
    def one(name, value, kind=""):
        if not isinstance(value, dict):
            return f'<property name="{name}" type="{kind}" value={quoteattr(as_text(value))}/>'
        members = properties_xml(properties(**value))
        return f'<property name="{name}" type="class">{members}</property>'

    inner = "".join(one(entry["name"], entry["value"], entry.get("type", "")) for entry in listed)
    return f"<properties>{inner}</properties>"


def as_xml(node, tag="map", class_key="type"):
    """The same in Tiled's XML."""
    attributes, inner = "", ""
    for key, value in node.items():
        if key == "type" and tag not in ("object", "tile"):
            continue
        if key == "properties":
            inner += properties_xml(value)
        elif key in ("polygon", "polyline"):
            points = " ".join(f"{point['x']},{point['y']}" for point in value)
            inner += f'<{key} points="{points}"/>'
        elif key in ("point", "ellipse", "capsule"):
            inner += f"<{key}/>"
        elif key == "data":
            inner += f'<data encoding="csv">\n{",".join(map(str, value))}\n</data>'
        elif isinstance(value, dict):
            inner += as_xml(value, key, class_key)
        elif isinstance(value, list):
            for child in value:
                name = child["type"] if key == "layers" else key
                inner += as_xml(child, XML_NAMES.get(name, name), class_key)
        else:
            attributes += f" {class_key if key == 'type' else key}={quoteattr(as_text(value))}"
    return f"<{tag}{attributes}>{inner}</{tag}>\n"


def ldtk_layer(name, kind, grid=10, size=(8, 4), **rest):
    cells = {"__gridSize": grid, "__cWid": size[0], "__cHei": size[1]}
    return {"__identifier": name, "__type": kind, **cells, "layerDefUid": 1, **rest}


def int_grid(name, *rows, legend=" #", **rest):
    cells = tile_layer(name, *rows, legend=legend)["data"]
    return ldtk_layer(name, "IntGrid", size=(len(rows[0]), len(rows)), intGridCsv=cells, **rest)


def fields(**values):
    """A list stands for references to the entities with those iids."""
    return [
        {
            "__identifier": key,
            "__type": "Array<EntityRef>",
            "__value": [{"entityIid": v} for v in value],
        }
        if isinstance(value, list)
        else {"__identifier": key, "__type": "String", "__value": value}
        for key, value in values.items()
    ]


def entity(kind, iid, x, y, pivot=(0, 0), **values):
    place = {"px": [x, y], "__pivot": list(pivot), "width": 10, "height": 10}
    return {"__identifier": kind, "iid": iid, **place, "fieldInstances": fields(**values)}


def ldtk_level(name, *layers, **values):
    size = {"pxWid": 80, "pxHei": 40}
    content = {"fieldInstances": fields(**values), "layerInstances": list(layers)}
    return {"identifier": name, "iid": f"iid-{name}", **size, **content}


def ldtk(*levels, values=("wall",), tilesets=()):
    named = [{"value": number, "identifier": name} for number, name in enumerate(values, 1)]
    definitions = {"layers": [{"uid": 1, "intGridValues": named}], "tilesets": list(tilesets)}
    return {
        "jsonVersion": "1.5.3",
        "defaultGridSize": 10,
        "defs": definitions,
        "levels": list(levels),
    }
