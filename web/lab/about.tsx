import type { JSX } from 'preact';
import { shown } from './state';

function SoftmaxModel(): JSX.Element {
  return (
    <div class="columns">
      <p>
        <b>The model.</b> A point passes through the hidden layers to one number for each class, its
        logit z. Softmax turns the logits into probabilities: p = e<sup>z</sup> / Σ e<sup>z</sup>.
        The largest is the prediction.
      </p>
      <p>
        <b>The loss</b> of an example is its cross-entropy, −ln p of its true class. An update draws
        one training point and moves each weight against the gradient of that loss and of the
        penalty λ(α Σ|w| + (1 − α) Σw²). The losses shown leave the penalty out.
      </p>
      <p>
        <b>The holdout</b> points, drawn hollow, are never trained on. But each choice that you make
        while watching their loss fits them a little, so tuning weakens the holdout as an
        independent test.
      </p>
    </div>
  );
}

function PlaygroundModel(): JSX.Element {
  return (
    <div class="columns">
      <p>
        <b>What happens.</b> Each neuron adds up its inputs, each times a weight, and bends the sum.
        Training nudges the weights, a batch of points at a time, so that the background takes the
        colour of the points.
      </p>
      <p>
        <b>Reading the loss.</b> With two classes, 0.5 is a network that has learned nothing, and
        0.1 one that is right nearly everywhere. A test loss far above the training loss means that
        it has memorized its points.
      </p>
      <p>
        <b>The address is the run.</b> Anyone who opens it gets the same numbers to the last bit,
        here or on the command line. Every edit starts again from the seed, and Back undoes it.
      </p>
    </div>
  );
}

export function About(): JSX.Element | null {
  const { preset } = shown.value!;
  if (preset === 'table') return null;
  return (
    <section class="about muted" aria-label="How it works">
      {preset === 'softmax' ? <SoftmaxModel /> : <PlaygroundModel />}
    </section>
  );
}
