"""Build the reader's ONNX graph from the public model's tensors and the changes learned from the lessons."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from threadline.engine.arrays import Array

LAYERS, HEADS, WIDTH = 6, 12, 384
EPSILON = 1e-12
RUNTIME = "com.microsoft"  # ONNX Runtime's own operators
MOST_LEVEL = 63  # Weights take seven bits: with eight, sums overflow on processors without VNNI.


def write_graph(public: Path, changes: Path, target: Path) -> None:
    tensors = load_file(public)
    with np.load(changes) as learned:
        for name in learned:
            if name.endswith(".up"):
                changed = name.removesuffix(".up")
                tensors[changed] += learned[name].astype(np.float32) @ learned[f"{changed}.down"].astype(np.float32)
            elif not name.endswith(".down"):
                tensors[name] = learned[name].astype(np.float32)
    onnx.save(Graph(tensors).build(), target)


class Graph:
    """BERT for one pair, with one logit as its output."""

    def __init__(self, tensors: Mapping[str, Array]) -> None:
        self.tensors = tensors
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def build(self) -> onnx.ModelProto:
        states = self._normal("bert.embeddings", self._embed())
        for layer in range(LAYERS):
            states = self._layer(f"bert.encoder.layer.{layer}", states, last=layer == LAYERS - 1)
        pooled = self._node("Tanh", self._exact("bert.pooler.dense", states))
        logit = helper.make_tensor_value_info(self._exact("classifier", pooled), TensorProto.FLOAT, [1, 1, 1])
        names = ("tokens", "segments", "positions")
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "length"]) for name in names]
        graph = helper.make_graph(self.nodes, "reader", inputs, [logit], self.constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)

    def _embed(self) -> str:
        table = self.tensors["bert.embeddings.word_embeddings.weight"]
        scales = np.abs(table).max(axis=1, keepdims=True) / 127
        levels = self._node("Gather", np.rint(table / scales).astype(np.int8), "tokens")
        states = self._node(
            "Mul", self._node("Cast", levels, to=TensorProto.FLOAT), self._node("Gather", scales, "tokens")
        )
        for kind, indices in (("position", "positions"), ("token_type", "segments")):
            rows = self._node("Gather", self.tensors[f"bert.embeddings.{kind}_embeddings.weight"], indices)
            states = self._node("Add", states, rows)
        return states

    def _layer(self, name: str, states: str, last: bool) -> str:
        """The last layer works on the first token alone, as no other reaches the verdict."""
        keys, values = (self._dense(f"{name}.attention.self.{part}", states) for part in ("key", "value"))
        if last:
            states = self._node("Gather", states, np.array([0]), axis=1)
        queries = self._dense(f"{name}.attention.self.query", states)
        attended = self._node("MultiHeadAttention", queries, keys, values, domain=RUNTIME, num_heads=HEADS)
        mixed = self._dense(f"{name}.attention.output.dense", attended)
        states = self._normal(f"{name}.attention.output", self._node("Add", states, mixed))
        inner = self._node("Gelu", self._dense(f"{name}.intermediate.dense", states), domain=RUNTIME)
        return self._normal(f"{name}.output", self._node("Add", states, self._dense(f"{name}.output.dense", inner)))

    def _dense(self, name: str, rows: str) -> str:
        weights = self.tensors[f"{name}.weight"].T
        scales = np.abs(weights).max(axis=0) / MOST_LEVEL
        levels, bias = np.rint(weights / scales).astype(np.int8), self.tensors[f"{name}.bias"]
        return self._node("DynamicQuantizeMatMul", rows, levels, scales, "", bias, domain=RUNTIME)

    def _exact(self, name: str, rows: str) -> str:
        return self._node(
            "Add", self._node("MatMul", rows, self.tensors[f"{name}.weight"].T), self.tensors[f"{name}.bias"]
        )

    def _normal(self, name: str, rows: str) -> str:
        scale, bias = (self.tensors[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._node("LayerNormalization", rows, scale, bias, epsilon=EPSILON)

    def _node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"node_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: Array) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant_{len(self.constants)}"))
        return self.constants[-1].name
