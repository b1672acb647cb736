// Finds what one blocked convolution can do besides convolving.
import { add, mul, reshape, sameShape, uniformValue, varyingNodes } from '../../graph/index.js';
import { usersOf, type ConvWindow, type Graph, type Node } from '../../graph/index.js';
import { gatingOf, hardSwishInputOf } from '../activations.js';
import { isDepthwise } from '../depthwise.js';
import type { Attributes } from '../model-builder.js';
import { nativeOperator } from '../native.js';

/** activation((input · gate) ∗ filter + bias + sum), in NHWC. */
export interface Layer {
  readonly input: Node;
  /** [1, 1, 1, C], before a dense 1×1 filter. */
  readonly gate?: Node;
  readonly filter: Node;
  readonly window: ConvWindow;
  readonly bias?: Node;
  readonly sum?: Node;
  readonly activation?: Attributes;
}

const RELU = { activation: 'Relu' };

const isBinary = (x: Node, fn: string): boolean => x.op === 'binary' && x.fn === fn;

function convLayer(x: Node): Layer | undefined {
  if (x.op !== 'conv') return undefined;
  const [input, filter] = x.inputs;
  if (x.groups > 1 && !isDepthwise(filter.shape, x.groups)) return undefined;
  const takesGate = x.groups === 1 && sameShape(filter.shape.slice(0, 2), [1, 1]);
  return { input, filter, window: x, ...(takesGate && gatingOf(input)) };
}

/** A scale and shift that follows no convolution is a depthwise one of one tap. */
function scalingLayer(x: Node): Layer | undefined {
  if (x.op !== 'scaleShift' || x.shape.length !== 4 || x.shape[3] === 1) return undefined;
  const [input, scale, bias] = x.inputs;
  const groups = x.shape[3];
  const window = { strides: [1, 1], dilations: [1, 1], pads: [0, 0, 0, 0], groups } as const;
  const filter = reshape(scale, [1, 1, 1, groups]);
  return { input, filter, window, bias, ...(x.relu && { activation: RELU }) };
}

/** `layer` with a fixed scale of its input's channels, as after int8, moved into its filter. */
function withInputScale(layer: Layer | undefined): Layer | undefined {
  if (!layer || !isBinary(layer.input, 'mul')) return layer;
  const { input, filter, window } = layer;
  const [[map, scale], channels] = [input.inputs, input.shape[3]];
  const isVector = scale.op === 'constant' && sameShape(scale.shape, [channels]);
  if (!isVector || !sameShape(map.shape, input.shape)) return layer;
  const factors = reshape(scale, window.groups > 1 ? [channels] : [channels, 1]);
  return { ...layer, input: map, filter: mul(filter, factors) };
}

/** The operand of `x`, the nodes that read it for `x`, and the attributes that fuse them. */
function activationOf(x: Node): [Node, readers: Node[], Attributes] | undefined {
  const [first, second] = x.inputs;
  if (isBinary(x, 'max') && uniformValue(second) === 0) return [first, [x], RELU];
  const { type, attributes } = nativeOperator(x) ?? {};
  if (type === 'LeakyRelu') {
    const { float } = attributes?.alpha as { float: number };
    return [first, [x], { activation: type, activation_params: { floats: [float] } }];
  }
  return hardSwishInputOf(x) ? [first, [x, second], { activation: 'HardSwish' }] : undefined;
}

/**
 * Gives the layer whose result is `x`, if there is one. Ask for each node after its operands. A
 * layer takes in only what nothing else reads, so nothing is computed twice.
 */
export function layerFinder(graph: Graph): (x: Node) => Layer | undefined {
  const [users, varying] = [usersOf(graph), varyingNodes(graph)];
  const layers = new Map<Node, Layer | undefined>();

  /** The layer of `source`, if `readers` may add to it. */
  function open(source: Node, readers: readonly Node[]): Layer | undefined {
    const layer = layers.get(source);
    const isPrivate =
      users.get(source)?.length === readers.length && !graph.outputs.includes(source);
    return isPrivate && sameShape(source.shape, readers[0].shape) && !layer?.activation
      ? layer
      : undefined;
  }

  function withTerm(layer: Layer | undefined, term: Node, { shape }: Node): Layer | undefined {
    if (layer && !varying.has(term) && sameShape(term.shape, [shape[3]]))
      return { ...layer, bias: layer.bias ? add(layer.bias, term) : term };
    return layer && !layer.sum && sameShape(term.shape, shape)
      ? { ...layer, sum: term }
      : undefined;
  }

  function extended(x: Node): Layer | undefined {
    const [first, second, third] = x.inputs;
    if (isBinary(x, 'add'))
      return withTerm(open(first, [x]), second, x) ?? withTerm(open(second, [x]), first, x);
    if (x.op === 'scaleShift') {
      const layer = open(first, [x]);
      if (!layer || layer.sum) return undefined;
      const bias = layer.bias ? add(mul(layer.bias, second), third) : third;
      return {
        ...layer,
        filter: mul(layer.filter, second),
        bias,
        ...(x.relu && { activation: RELU }),
      };
    }
    const [source, readers, activation] = activationOf(x) ?? [];
    const layer = source && readers && open(source, readers);
    return layer && { ...layer, activation };
  }

  return (x) => {
    layers.set(x, extended(x) ?? withInputScale(convLayer(x) ?? scalingLayer(x)));
    return layers.get(x);
  };
}
