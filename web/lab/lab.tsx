import './lab.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attachedTable } from '../core/core';
import { Lazy } from '../shell/lazy';
import { tools as allTools } from '../shell/parts';
import { Notice } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { About } from './about';
import { DataCard } from './data';
import { NetworkCard } from './network';
import { Notices, Refusal } from './notices';
import { OutputCard } from './output';
import { ensureRun, pause } from './run';
import {
  type Binding,
  binding,
  chosenTool,
  editError,
  isOn,
  refusal,
  showLink,
  shown,
} from './state';
import { Transport } from './transport';

const loadTableStart = (): Promise<typeof import('../tables/start')> => import('../tables/start');

function Tools({ names }: { names?: string[] }): JSX.Element | null {
  const isTable = shown.value!.preset === 'table';
  const offered = allTools.filter(
    ({ name }) => (names?.includes(name) ?? true) && (name !== 'table' || isTable),
  );
  const wanted =
    chosenTool.value ??
    (shown.value!.preset === 'softmax' ? 'inspector' : isTable ? 'table' : 'luck');
  const tool = offered.find(({ name }) => name === wanted) ?? offered[0];
  if (!tool) return null;
  return (
    <section class="card stack" aria-label="Tools" id="tools">
      {' '}
      <Tabs
        label="Tools"
        tabs={offered}
        chosen={tool.name}
        onChoose={(name) => (chosenTool.value = name)}
      />
      <div role="tabpanel" aria-label={tool.label} class="stack tool">
        <Lazy load={tool.load} />
      </div>
    </section>
  );
}

interface Props extends Binding {
  link: string;
  /** The tools to offer; by default all. */
  tools?: string[];
}

export function Lab({ link, tools, onLink, locked, allowed }: Props): JSX.Element | null {
  const handler = useRef(onLink);
  handler.current = onLink;
  useLayoutEffect(() => {
    binding.value = { onLink: (...given) => handler.current(...given), locked, allowed };
    return () => void (binding.value = { onLink: () => undefined });
  }, [JSON.stringify([locked, allowed])]);
  useLayoutEffect(() => void showLink(link), [link]);
  useLayoutEffect(
    () => void (shown.peek()?.lacks_table && showLink(link, true)),
    [attachedTable.value],
  );
  useLayoutEffect(() => pause, []);

  const description = shown.value;
  const runnable =
    description && !description.lacks_table && !description.obstacle && !refusal.value;
  useLayoutEffect(
    () => (runnable ? ensureRun(description.run_link) : pause()),
    [runnable, description?.run_link],
  );

  if (refusal.value) return <Refusal />;
  if (!description) return <p class="muted">Loading…</p>;
  if (description.lacks_table) {
    return (
      <>
        {editError.value && <Notice kind="error">{editError.value}</Notice>}
        <Lazy load={loadTableStart} />
      </>
    );
  }
  return (
    <>
      <Transport takesLinks={!locked} />
      <Notices />
      <div class="bench">
        <DataCard />
        {runnable && <NetworkCard />}
        {runnable && <OutputCard offersDoctor={tools?.includes('doctor') ?? true} />}
      </div>
      <Tools names={runnable ? tools : ['table']} />
      {!isOn('hideText') && <About />}
    </>
  );
}
