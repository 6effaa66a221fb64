// The tabs under the lab.
import './toolbox.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Lazy } from '../shell/lazy';
import { tools } from '../shell/parts';
import { Tabs } from '../ui/tabs';
import { chosenTool, shown } from './state';

const firstTools: Record<string, string | undefined> = { softmax: 'inspector', table: 'table' };

export function openTool(name: string): void {
  chosenTool.value = name;
  document.getElementById('tools')!.scrollIntoView();
}

export const scrollToLab = (): void => document.querySelector('.transport')?.scrollIntoView();

/** `names` are the tools to offer; by default all. */
export function Toolbox({ names }: { names?: string[] }): JSX.Element | null {
  const { preset } = shown.value!;
  const offered = tools.filter(
    ({ name }) => (names?.includes(name) ?? true) && (name !== 'table' || preset === 'table'),
  );
  const wanted = chosenTool.value ?? firstTools[preset] ?? 'luck';
  const tool = offered.find(({ name }) => name === wanted) ?? offered[0];
  const visited = useRef(new Set<string>()).current;
  if (!tool) return null;
  visited.add(tool.name);
  return (
    <section class="card stack toolbox" aria-label="Tools" id="tools">
      <Tabs
        label="Tools"
        tabs={offered}
        chosen={tool.name}
        onChoose={(name) => (chosenTool.value = name)}
      />
      {offered
        .filter((each) => each === tool || (each.lasting && visited.has(each.name)))
        .map(({ name, label, load }) => (
          <div
            key={name}
            role="tabpanel"
            aria-label={label}
            class="stack tool"
            hidden={name !== tool.name}
          >
            <Lazy load={load} />
          </div>
        ))}
    </section>
  );
}
