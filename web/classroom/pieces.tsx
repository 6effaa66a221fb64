// What the pages for students and for teachers both show.
import './classroom.css';
import type { JSX } from 'preact';
import { useCall } from '../core/hooks';
import { Check, CopyButton, Field, Help } from '../ui/fields';
import { showNumber } from '../ui/format';
import { toggled } from './kept';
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
          <span key={name}>
            <Check
              checked={picked.includes(name)}
              onChange={(on) => onPick(toggled(picked, name, on))}
            >
              {title}
            </Check>
            <Help about={name}>{description}</Help>
          </span>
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

interface WritingProps {
  label: string;
  value?: string | number;
  help?: string;
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  maxLength?: number;
  class?: string;
  onInput(text: string): void;
}

/** A text that is taken as it is typed. */
export function Writing({
  label,
  value = '',
  help,
  rows = 1,
  onInput,
  ...rest
}: WritingProps): JSX.Element {
  const common = {
    ...rest,
    value,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <Field label={label} help={help}>
      {(id) =>
        rows > 1 ? (
          <textarea id={id} rows={rows} {...common} />
        ) : (
          <input id={id} autocomplete="off" {...common} />
        )
      }
    </Field>
  );
}

interface MenuProps {
  label: string;
  value: string;
  options: Record<string, string>;
  onChoose(value: string): void;
}

export function Menu({ label, value, options, onChoose }: MenuProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
          {Object.entries(options).map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile(file: File): void;
}): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = '';
  };
  return (
    <label class="button file-button">
      {label}
      <input type="file" class="unseen" onChange={take} />
    </label>
  );
}
