"""A tiny SigLIP model, and the file that `gridsite describe` writes.

The model sees only a picture's mean colour. To it red is a dog, blue is a boat, and green is a beach.
"""

import csv
import json
import math
import struct
from pathlib import Path

import numpy
from numpy.typing import ArrayLike

from support.scripted import Answer, json_answer
from support.site import Result, Site

WORDS = ["dog", "beach", "boat"]  # for red, green and blue
WIDTH, PATCH, EDGE, TEXT_LENGTH = 8, 4, 8, 32
# Each has a mean of zero, so that a layer norm changes only its length. The last is that of every other word.
DIRECTIONS = numpy.kron(numpy.eye(4), [1, -1])
SAME, ZEROS = numpy.eye(WIDTH), numpy.zeros((WIDTH, WIDTH))

Tensors = dict[str, ArrayLike]
Row = dict[str, str]


def linear(name: str, weight: ArrayLike) -> Tensors:
    return {f"{name}.weight": weight, f"{name}.bias": numpy.zeros(WIDTH)}


def norm(name: str) -> Tensors:
    return linear(name, numpy.ones(WIDTH))


def idle_mlp(name: str) -> Tensors:
    return linear(f"{name}.mlp.fc1", ZEROS) | linear(f"{name}.mlp.fc2", ZEROS)


def averaging_layer(tower: str) -> Tensors:
    name = f"{tower}.encoder.layers.0"
    tensors = norm(f"{name}.layer_norm1") | norm(f"{name}.layer_norm2") | idle_mlp(name)
    for projection, weight in {"q": ZEROS, "k": ZEROS, "v": SAME, "out": SAME}.items():
        tensors |= linear(f"{name}.self_attn.{projection}_proj", weight)
    return tensors


def tensors() -> Tensors:
    return {
        "logit_scale": [math.log(40)],
        "logit_bias": [-20],
        "text_model.embeddings.token_embedding.weight": numpy.vstack([ZEROS[:3], DIRECTIONS[:3]]),
        "text_model.embeddings.position_embedding.weight": numpy.zeros((TEXT_LENGTH, WIDTH)),
        **averaging_layer("text_model"),
        **norm("text_model.final_layer_norm"),
        "text_model.head.weight": SAME,
        "text_model.head.bias": DIRECTIONS[3] / 100,
        **linear("vision_model.embeddings.patch_embedding", DIRECTIONS[:3].T.repeat(PATCH * PATCH, axis=1)),
        "vision_model.embeddings.position_embedding.weight": numpy.zeros(((EDGE // PATCH) ** 2, WIDTH)),
        **averaging_layer("vision_model"),
        **norm("vision_model.post_layernorm"),
        "vision_model.head.probe": numpy.zeros(WIDTH),
        "vision_model.head.attention.in_proj_weight": numpy.vstack([ZEROS, ZEROS, SAME]),
        "vision_model.head.attention.in_proj_bias": numpy.zeros(3 * WIDTH),
        **linear("vision_model.head.attention.out_proj", SAME),
        **norm("vision_model.head.layernorm"),
        **idle_mlp("vision_model.head"),
    }


def safetensors(named: Tensors) -> bytes:
    header, data = {}, b""
    for name, values in named.items():
        array = numpy.asarray(values, dtype="<f4")
        header[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": [len(data), len(data) + array.nbytes]}
        data += array.tobytes()
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    return struct.pack("<Q", len(text)) + text + data


def tiny_model(folder: Path) -> Path:
    sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    pieces = ["<pad>", "</s>", "<unk>", *(f"▁{word}" for word in WORDS)]
    text = sizes | {"vocab_size": len(pieces), "max_position_embeddings": TEXT_LENGTH}
    vision = sizes | {"image_size": EDGE, "patch_size": PATCH}
    folder.mkdir(exist_ok=True)
    (folder / "config.json").write_text(json.dumps({"text_config": text, "vision_config": vision}))
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": [[piece, -1] for piece in pieces]}}))
    (folder / "model.safetensors").write_bytes(safetensors(tensors()))
    return folder


def describe(site: Site, *flags: str | Path, status: int = 0) -> Result:
    return site.run("describe", "--model", tiny_model(site.root / "model"), *flags, status=status)


def says(sentence: str | None, reason: str = "stop") -> Answer:
    """A vision server's answer."""
    return json_answer({"choices": [{"message": {"role": "assistant", "content": sentence}, "finish_reason": reason}]})


def read_rows(site: Site) -> dict[str, Row]:
    """The rows of suggestions.tsv, by the file that each names."""
    with (site.folder / "suggestions.tsv").open(newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}


def change_rows(site: Site, changes: dict[str, Row]) -> None:
    rows = [row | changes.get(name, {}) for name, row in read_rows(site).items()]
    with (site.folder / "suggestions.tsv").open("w", newline="") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)), delimiter="\t")
        table.writeheader()
        table.writerows(rows)
