// The lesson. Each step sets the lab up, and the lab below it shows the result.
import type { View } from './state';
import type { ModelName } from './types';

export interface Step {
  title: string;
  text: string;
  view: View;
  schemes: string;
  examples: string;
  models: ModelName[];
  trials?: string;
  bestRates?: boolean;
  group?: string;
}

export const lesson = {
  group: 'Networks against people',
  title: 'Is the article’s race fair?',
  summary:
    'Three networks learn hidden rules from strings. Is it the network that wins, or its rate?',
  view: 'strings',
  hash: '#lesson=1',
};

const article: ModelName[] = ['single', 'two-layer', 'multi-track'];
const easy = { schemes: 'A,B', examples: '43' };
const hard = { schemes: 'C,D', examples: '1500' };

export const steps: Step[] = [
  {
    title: 'The task',
    text: 'Two hidden rule sets, A and B, each turn random letters into strings. People who guess and are told the answer come to tell them apart, often without knowing how. A network gets the same feedback. Drag the slider from 0 and watch the maps: the vowels in row 4 come to speak for A.',
    view: 'inside',
    ...easy,
    models: ['single'],
  },
  {
    title: 'The article’s race',
    text: 'The article’s best participants passed its test after 43 strings. After as many, it reports 77% for a single layer, 84% for two layers, and 88% for a multi-track network that adds the two together. Here is that race again, on many data sets. It looks as if more structure helps.',
    view: 'race',
    ...easy,
    models: article,
  },
  {
    title: 'Look inside the winner',
    text: 'The deep track of the winner ends in a ReLU, which usually shuts it off. Check its logits for a few strings, and press New data a few times. When they are all 0, the winner is just the single layer again. What differs is its learning rate: 0.25, where the single layer has 0.03.',
    view: 'inside',
    ...easy,
    models: ['multi-track'],
  },
  {
    title: 'A fair race',
    text: 'Now each network first finds its best learning rate, on data sets that are not used for the score. Compare the gaps between the means with the spread of each. The article’s ranking came from the rates, and not from the networks.',
    view: 'race',
    ...easy,
    models: article,
    bestRates: true,
  },
  {
    title: 'Better inputs',
    text: 'Those networks must learn “S follows P” at each position anew. The fourth is also told how often each letter and each pair occurs, with the average taken away. It knows no rule, yet it needs far fewer examples.',
    view: 'race',
    ...easy,
    models: [...article, 'best'],
  },
  {
    title: 'Harder rules',
    text: 'Schemes C and D differ only in which letter follows which: C writes Z after A, and D writes A after Z. The article reports 94% for two layers after 1,500 examples. See how soon inputs for pairs get there.',
    view: 'race',
    ...hard,
    models: ['two-layer', 'best'],
    trials: '10',
  },
  {
    title: 'Read the rules off the map',
    text: 'In the map of adjacent pairs below, the rules of C and D stand out as two diagonals. Next, write two schemes of your own under Schemes, and race on them. Can you find a pair that you can tell apart and no network can?',
    view: 'inside',
    ...hard,
    models: ['best'],
    group: 'adjacentPairs',
  },
];
