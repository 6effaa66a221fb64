import type { JSX } from 'preact';
import type { Outline } from './types';

export function Instructions({ outline }: { outline: Outline }): JSX.Element {
  const { names, length, questions } = outline;
  return (
    <>
      <p class="prose">
        You will see strings of {length} letters, one at a time. Each was made by one of{' '}
        {names.length} hidden sets of rules:{' '}
        {new Intl.ListFormat('en', { type: 'disjunction' }).format(names)}. Guess which, and you are
        told the answer at once.
      </p>
      <ul class="prose">
        <li>At first you can only guess. That is expected.</li>
        <li>Go by your first impression, in under five seconds. Relax, and do not take notes.</li>
        <li>Carry on until the test stops by itself, after {questions} strings at most.</li>
      </ul>
    </>
  );
}
