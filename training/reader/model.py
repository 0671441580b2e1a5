"""The reader in PyTorch: a frozen BERT cross-encoder with a low-rank change to each of its matrices."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from threadline.engine.arrays import Array
from threadline.engine.classifiers.reader_graph import EPSILON, HEADS, LAYERS, WIDTH
from threadline.engine.classifiers.reader_input import MESSAGE, Pair

RANK = 16
FAST = torch.bfloat16  # for the products alone


class Layout:
    """The tokens of all pairs in one row, so that no product is spent on padding, and as a grid for attention."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        lengths = torch.tensor([len(pair.tokens) for pair in pairs])
        columns = torch.arange(-(-int(lengths.max()) // 16) * 16)
        used = columns < lengths[:, None]
        spare = [0] * (-int(lengths.sum()) % 32)  # PyTorch compiles a routine for each size that it meets.
        self.tokens = torch.tensor([token for pair in pairs for token in pair.tokens] + spare)
        self.segments = torch.tensor([segment for pair in pairs for segment in pair.segments] + spare)
        self.cells = torch.tensor(used.flatten().nonzero()[:, 0].tolist() + spare)
        self.positions = self.cells % len(columns)
        self.grid = ((lengths.cumsum(0) - lengths)[:, None] + columns) * used
        self.mask = torch.where(used, 0.0, -1e4).to(FAST)[:, None, None]


class Tuned(nn.Module):
    """The parameters are named after the public model's tensors, with ':' for '.'."""

    def __init__(self, base: Mapping[str, Array]) -> None:
        super().__init__()
        self.frozen: dict[str, Tensor] = {}
        self.learned = nn.ParameterDict()
        for name, values in base.items():
            tensor = torch.tensor(values)
            if "token_type" in name:
                self._learn(name, torch.cat([tensor, tensor[[MESSAGE]]]))
            elif name.endswith(("embeddings.weight", "position_ids")):
                self.frozen[name] = tensor
            elif tensor.ndim == 1 or name.startswith("classifier"):
                self._learn(name, tensor)
            else:
                self.frozen[name] = tensor.to(FAST)
                self._learn(f"{name}.down", torch.randn(RANK, tensor.shape[1]) / tensor.shape[1] ** 0.5)
                self._learn(f"{name}.up", torch.zeros(tensor.shape[0], RANK))

    def changes(self) -> dict[str, Array]:
        """What is shipped: a tensor that replaces the public one, or the `up` and `down` whose product is added."""
        return {name.replace(":", "."): p.detach().numpy().astype(np.float16) for name, p in self.learned.items()}

    def save(self, path: Path) -> None:
        changes: dict[str, Any] = self.changes()
        np.savez(path, **changes)

    def resume(self, changes: Mapping[str, Array]) -> None:
        for name, values in changes.items():
            self._own(name).data = torch.tensor(values, dtype=torch.float32)

    def forward(self, pairs: Sequence[Pair]) -> Tensor:
        """A logit for each pair."""
        layout = Layout(pairs)
        states = (
            self.frozen["bert.embeddings.word_embeddings.weight"][layout.tokens]
            + self.frozen["bert.embeddings.position_embeddings.weight"][layout.positions]
            + functional.embedding(layout.segments, self._own("bert.embeddings.token_type_embeddings.weight"))
        )
        states = self._normal("bert.embeddings", states)
        for layer in range(LAYERS):
            states = self._layer(f"bert.encoder.layer.{layer}", states, layout, last=layer == LAYERS - 1)
        pooled = torch.tanh(self._dense("bert.pooler.dense", states).float())
        return functional.linear(pooled, self._own("classifier.weight"), self._own("classifier.bias"))[:, 0]

    def _layer(self, name: str, states: Tensor, layout: Layout, last: bool) -> Tensor:
        """The last layer works on each pair's first token alone, as no other reaches the verdict."""

        def heads(part: str, source: Tensor, grid: Tensor) -> Tensor:
            rows = self._dense(f"{name}.attention.self.{part}", source).index_select(0, grid.flatten())
            return rows.view(*grid.shape, HEADS, -1).transpose(1, 2)

        seen = states.to(FAST)
        keys, values = heads("key", seen, layout.grid), heads("value", seen, layout.grid)
        if last:
            states = states[layout.grid[:, 0]]
            queries = heads("query", states, torch.arange(len(states))[:, None])
        else:
            queries = heads("query", seen, layout.grid)
        attention = (queries * (WIDTH // HEADS) ** -0.5 @ keys.transpose(2, 3) + layout.mask).softmax(-1)
        attended = (attention @ values).transpose(1, 2).reshape(-1, WIDTH)
        if not last:
            attended = attended.index_select(0, layout.cells)
        states = self._normal(
            f"{name}.attention.output", states + self._dense(f"{name}.attention.output.dense", attended)
        )
        inner = functional.gelu(self._dense(f"{name}.intermediate.dense", states))
        return self._normal(f"{name}.output", states + self._dense(f"{name}.output.dense", inner))

    def _dense(self, name: str, rows: Tensor) -> Tensor:
        rows = rows.to(FAST)
        bias, down, up = (self._own(f"{name}.{part}").to(FAST) for part in ("bias", "weight.down", "weight.up"))
        return torch.addmm(functional.linear(rows, self.frozen[f"{name}.weight"], bias), rows @ down.T, up.T)

    def _normal(self, name: str, rows: Tensor) -> Tensor:
        scale, bias = self._own(f"{name}.LayerNorm.weight"), self._own(f"{name}.LayerNorm.bias")
        return functional.layer_norm(rows, [WIDTH], scale, bias, EPSILON)

    def _learn(self, name: str, tensor: Tensor) -> None:
        self.learned[name.replace(".", ":")] = nn.Parameter(tensor)

    def _own(self, name: str) -> Tensor:
        return self.learned[name.replace(".", ":")]
