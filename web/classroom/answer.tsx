// What a hand-in link holds, for whoever opens it.
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { Link } from '../shell/link';
import { route } from '../shell/route';
import { Problem, Warnings } from '../ui/notice';
import { titlesOf, useCauses } from './pieces';

interface Answer {
  link: string;
  causes: string[];
  explanation: string;
  warnings: string[];
}

export default function ShownAnswer(): JSX.Element {
  const { value: answer, error } = useCall<Answer>('answer.read', { link: route.value.hash });
  const causes = useCauses();
  if (!answer) return <Problem>{error}</Problem>;
  return (
    <section class="card stack reading">
      <h2>An answer to a challenge</h2>
      <Warnings of={answer.warnings} />
      <h3>Causes picked</h3>
      <p>{titlesOf(causes, answer.causes) || 'None.'}</p>
      <h3>Explanation</h3>
      <p class="prose written">{answer.explanation || 'None.'}</p>
      <div class="row">
        <Link view="lab" hash={answer.link} class="button primary">
          Open its setup in the lab
        </Link>
        <Link view="teach" hash="#grade" class="button">
          Grade answers
        </Link>
      </div>
    </section>
  );
}
