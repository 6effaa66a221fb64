// How the page writes the values of settings.

const names: Record<string, string | undefined> = {
  relu: 'ReLU',
  leakyRelu: 'Leaky ReLU',
  elu: 'ELU',
  silu: 'SiLU',
  sgd: 'SGD',
  xor: 'XOR',
  elastic: 'Elastic net',
  fanIn: 'By fan-in',
  inOrder: 'In order',
  replacement: 'Random draws',
  'reg-plane': 'Plane',
  'reg-gauss': 'Bumps',
};

export const wordFor = (value: string): string =>
  value
    .split(',')
    .map((word) => names[word] ?? word.charAt(0).toUpperCase() + word.slice(1))
    .join(', ');
