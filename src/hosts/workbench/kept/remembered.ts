import { type Signal, signal } from '@preact/signals';
import type * as z from 'zod';
import { keepForTab, stored } from './storage.js';

/** A value of this tab's own that lasts through a reload. */
export function remembered<Value>(name: string, schema: z.ZodType<Value>, usual: Value): Signal<Value> {
  const key = `evenground-${name}`;
  const value = signal(stored('sessionStorage', key, schema) ?? usual);
  value.subscribe((now) => keepForTab(key, now));
  return value;
}
