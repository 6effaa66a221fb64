import { useEffect, useRef, useState } from 'preact/hooks';
import { Core } from '../core/core';
import { messageOf, type Asked } from '../core/hooks';

/** Training a network takes longer than the calls that share the page's desk. */
export const bench = new Core();

const patience = 1000;

/**
 * As useCall, but of the requests made while one is under way, as by a slider, only the last is
 * sent. One that is no longer wanted is ended if it goes on for long.
 */
export function useAnswer<Value>(
  name: string,
  request: object | undefined,
): Asked<Value> & { pending: boolean } {
  const [asked, setAsked] = useState<Asked<Value> & { key?: string }>({});
  const queue = useRef(Promise.resolve());
  const key = JSON.stringify(request);
  useEffect(() => {
    if (!request) return;
    let wanted = true;
    let underWay = false;
    const ask = async (): Promise<void> => {
      if (!wanted) return;

      underWay = true;
      const answer: Asked<Value> = await bench.call<Value>(`strings.${name}`, request).then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      underWay = false;
      return answer.error === 'Stopped.' ? ask() : setAsked({ ...answer, key });
    };
    queue.current = queue.current.then(ask);
    return () => {
      wanted = false;
      const watch = setInterval(
        () => (underWay ? bench.stopIfBusy() : clearInterval(watch)),
        patience,
      );
    };
  }, [name, key]);
  return { ...asked, pending: asked.key !== key };
}
