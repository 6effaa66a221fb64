// The controls of the setup on screen, which keep to its locks.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Setting } from '../core/types';
import { Field } from '../ui/fields';
import { SettingField } from '../ui/setting';
import { tinker, tinkeredRate, tinkering } from './run';
import { allowedFor, edit, isHidden, isLocked, shown } from './state';

function Slider({ setting, unit }: { setting: Setting; unit: string }): JSX.Element {
  const { key, label, help, value } = setting;
  const [held, setHeld] = useState<string>();
  const stops = [...new Set([...(allowedFor(key) ?? setting.menu), value])].sort(
    (a, b) => Number(a) - Number(b),
  );
  const release = (stop: string): void => void edit(key, stop).then(() => setHeld(undefined));
  return (
    <Field label={label} help={help} reading={(held ?? value) + unit}>
      {(id) => (
        <input
          id={id}
          type="range"
          max={stops.length - 1}
          value={stops.indexOf(held ?? value)}
          aria-valuetext={(held ?? value) + unit}
          disabled={isLocked(key)}
          onInput={(event) => setHeld(stops[event.currentTarget.valueAsNumber])}
          onChange={(event) => release(stops[event.currentTarget.valueAsNumber])}
        />
      )}
    </Field>
  );
}

interface Props {
  name: string;
  /** Makes it a slider, whose value is shown with this after it. */
  sliderUnit?: string;
}

/** Nothing if the preset has no such setting, or the link hides it. */
export function Control({ name, sliderUnit }: Props): JSX.Element | null {
  const setting = shown.value?.settings[name];
  if (!setting || isHidden(name)) return null;
  if (sliderUnit !== undefined) return <Slider setting={setting} unit={sliderUnit} />;
  const tinkers = name === 'learningRate';
  return (
    <SettingField
      setting={{ ...setting, value: (tinkers && tinkeredRate.value) || setting.value }}
      only={allowedFor(name)}
      disabled={isLocked(name)}
      remember={name}
      onSet={(value) => (tinkers && tinkering.value ? tinker(value) : edit(name, value))}
    />
  );
}
