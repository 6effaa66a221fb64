// What the pages for students and for teachers both show.
import './classroom.css';
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { CopyButton } from '../ui/buttons';
import { ExplainedCheck, Field, toggled } from '../ui/fields';
import { showNumber } from '../ui/format';
import type { Challenge, Grade } from './types';

export interface Cause {
  name: string;
  title: string;
  description: string;
}

export const useCauses = (): Cause[] => useCall<Cause[]>('challenge.causes', {}).value ?? [];

export const titlesOf = (causes: Cause[], names: string[]): string =>
  causes
    .filter(({ name }) => names.includes(name))
    .map(({ title }) => title)
    .join('; ');

interface PickerProps {
  legend: string;
  picked?: string[];
  onPick(causes: string[]): void;
}

export function CausePicker({ legend, picked = [], onPick }: PickerProps): JSX.Element {
  return (
    <fieldset>
      <legend class="muted">{legend}</legend>
      <div class="choices">
        {useCauses().map(({ name, title, description }) => (
          <ExplainedCheck
            key={name}
            label={title}
            help={description}
            checked={picked.includes(name)}
            onChange={(on) => onPick(toggled(picked, name, on))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function GoalAndRules({ challenge }: { challenge: Challenge }): JSX.Element {
  return (
    <div class="terms">
      <p>
        <strong>{challenge.goal}</strong>
      </p>
      {challenge.rules.length > 0 && (
        <ul>
          {challenge.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      {challenge.warnings.map((warning) => (
        <p key={warning} class="fine written">
          {warning}
        </p>
      ))}
    </div>
  );
}

export function Verdict({ grade }: { grade: Grade }): JSX.Element {
  const faulty = grade.error !== null || grade.rules_broken.length > 0;
  const kind = grade.solved ? 'good' : faulty ? 'error' : grade.runs.length > 0 ? 'warning' : '';
  return <span class={`badge ${kind}`}>{grade.verdict}</span>;
}

/** A mark for each seed, the challenge's own first. */
export function SeedMarks({ runs }: Pick<Grade, 'runs'>): JSX.Element {
  return (
    <span class="seed-marks" aria-hidden="true">
      {runs.slice(0, 64).map(({ seed, value, passes }) => (
        <span
          key={seed}
          class={passes ? 'passes' : 'fails'}
          title={`Seed ${seed}: ${value === null ? 'diverged' : showNumber(value)}`}
        >
          {passes ? '✓' : '×'}
        </span>
      ))}
    </span>
  );
}

export const passesOf = ({ runs }: Grade): string =>
  `${runs.filter(({ passes }) => passes).length} of ${runs.length}`;

export function LinkBox({
  label,
  address,
  primary,
}: {
  label: string;
  address: string;
  primary?: boolean;
}): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <div class="link-box">
          <input
            id={id}
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton text={address} class={primary ? 'primary' : undefined}>
            Copy
          </CopyButton>
        </div>
      )}
    </Field>
  );
}
