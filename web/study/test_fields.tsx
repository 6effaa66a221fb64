// The choices that make a test, for one person or for a study.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mine } from '../strings/state';
import { Field } from '../ui/fields';
import type { TestChoices } from './types';

export const usualChoices: TestChoices = {
  schemes: 'A,B',
  length: null,
  window: null,
  threshold: null,
  questions: null,
};

const numbers = [
  ['length', 'Letters', '7', 'The length of each string.'],
  ['window', 'Window', '10 a scheme', 'How many of the latest answers make the score.'],
  ['threshold', 'Pass mark, %', '80', 'The score at which a right answer passes.'],
  ['questions', 'Most questions', '40 a scheme', 'Whoever reaches this question has not passed.'],
] as const;

interface Props {
  choices: TestChoices;
  disabled?: boolean;
  onChange(choices: TestChoices): void;
}

export function TestFields({ choices, disabled, onChange }: Props): JSX.Element {
  const [fileName, setFileName] = useState("This study's own");
  const sources = new Map([
    ['A,B', 'A and B'],
    ['C,D', 'C and D (harder)'],
    ['A,B,C,D', 'A, B, C and D'],
  ]);
  if (mine.value) sources.set(JSON.stringify(mine.value), 'Yours, from the editor');
  if (!sources.has(choices.schemes)) sources.set(choices.schemes, fileName);
  const texts = [...sources.keys()];
  const read = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    setFileName(file.name);
    // Enough to be past the core's limit, which it then names.
    onChange({ ...choices, schemes: await file.slice(0, 1_100_000).text() });
  };
  return (
    <fieldset class="stack" disabled={disabled}>
      <div class="row bottom">
        <Field label="Schemes">
          {(id) => (
            <select
              id={id}
              value={texts.indexOf(choices.schemes)}
              onChange={(event) =>
                onChange({ ...choices, schemes: texts[event.currentTarget.selectedIndex] })
              }
            >
              {[...sources.values()].map((label, index) => (
                <option key={index} value={index}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        <label class="button file-button">
          Open a scheme file
          <input
            class="unseen"
            type="file"
            accept=".json"
            onChange={(event) => read(event.currentTarget.files?.[0])}
          />
        </label>
      </div>
      <div class="fields">
        {numbers.map(([key, label, usual, help]) => (
          <Field key={key} label={label} help={help}>
            {(id) => (
              <input
                id={id}
                type="number"
                min="1"
                max="10240"
                placeholder={usual}
                value={choices[key] ?? ''}
                onInput={({ currentTarget }) =>
                  onChange({
                    ...choices,
                    [key]: currentTarget.value === '' ? null : currentTarget.valueAsNumber,
                  })
                }
              />
            )}
          </Field>
        ))}
      </div>
    </fieldset>
  );
}
