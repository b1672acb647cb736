"""Prints the scalars that TensorBoard shows for a folder of event files, as JSON."""

import json
import sys

from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
from tensorboard.util.tensor_util import make_ndarray


def main(folder: str) -> None:
    events = EventAccumulator(folder)
    events.Reload()
    scalars = {
        tag: [
            [event.step, make_ndarray(event.tensor_proto).item()] for event in events.Tensors(tag)
        ]
        for tag in events.PluginTagToContent("scalars")
    }
    print(json.dumps(scalars))


if __name__ == "__main__":
    main(sys.argv[1])
