"""Runs StableHLO text with jaxlib's CPU client, for packages/backend/test/xla.

`python -m reference.stablehlo_server REQUESTS REPLIES` answers each line of JSON on the first pipe
with one on the second. Arrays travel as base64.
"""

import base64
import json
import sys
from typing import Any

import jax
import numpy as np
from jax.extend.backend import get_backend, get_compile_options

CLIENT = get_backend("cpu")
DEVICES = CLIENT.local_devices()[:1]
programs: list[Any] = []


def decode(array: dict[str, Any]) -> jax.Array:
    values = np.frombuffer(base64.b64decode(array["bytes"]), array["dtype"])
    return jax.device_put(values.reshape(array["shape"]).copy(), DEVICES[0])


def encode(array: jax.Array) -> dict[str, Any]:
    data = base64.b64encode(np.asarray(array).tobytes()).decode()
    return {"dtype": str(array.dtype), "shape": array.shape, "bytes": data}


def answer(request: dict[str, Any]) -> Any:
    if "text" in request:
        options = get_compile_options(1, 1, env_options_overrides=request["flags"])
        programs.append(CLIENT.compile_and_load(request["text"], DEVICES, options))
        return len(programs) - 1
    inputs = [decode(array) for array in request["inputs"]]
    return [encode(output) for output in programs[request["program"]].execute(inputs)]


def main(requests_path: str, replies_path: str) -> None:
    with open(requests_path) as requests, open(replies_path, "w") as replies:
        for line in requests:
            try:
                reply = {"value": answer(json.loads(line))}
            except jax.errors.JaxRuntimeError as error:
                reply = {"error": str(error)}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
