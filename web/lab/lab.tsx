import './lab.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attachedTable } from '../core/core';
import { Lazy } from '../shell/lazy';
import { Problem } from '../ui/notice';
import { DataCard } from './data';
import { NetworkCard } from './network';
import { Notices, Refusal } from './notices';
import { OutputCard } from './output';
import { ensureRun, pause } from './run';
import { type Binding, binding, editError, refusal, showLink, shown } from './state';
import { Toolbox } from './toolbox';
import { Transport } from './transport';

const loadTableStart = (): Promise<typeof import('../tables/start')> => import('../tables/start');
const loadPredict = (): Promise<typeof import('../export/predict')> => import('../export/predict');

interface Props extends Binding {
  link: string;
  /** The tools to offer; by default all. */
  tools?: string[];
}

export function Lab({ link, tools, onLink, challenge }: Props): JSX.Element | null {
  const handler = useRef(onLink);
  handler.current = onLink;
  useLayoutEffect(() => {
    binding.value = { onLink: (...given) => handler.current(...given), challenge };
    return () => void (binding.value = { onLink: () => undefined });
  }, [challenge]);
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
        <Problem>{editError.value}</Problem>
        <Lazy load={loadTableStart} />
        <section class="card">
          <Lazy load={loadPredict} />
        </section>
      </>
    );
  }
  return (
    <>
      <Transport takesLinks={!challenge} runnable={Boolean(runnable)} />
      <Notices />
      <div class="bench">
        <DataCard />
        {runnable && <NetworkCard />}
        {runnable && <OutputCard offersDoctor={tools?.includes('doctor') ?? true} />}
      </div>
      <Toolbox names={runnable ? tools : ['table']} />
    </>
  );
}
