import { expect, test } from 'vitest';
import { Feed } from '../../../src/extension/dashboard/feed';

function feedOf(values) {
  const posted = [];
  const make = (slice) => (typeof values[slice] === 'function' ? values[slice]() : values[slice]);
  const feed = new Feed({ order: Object.keys(values), make, post: (message) => posted.push(message) });
  const subscribe = (...slices) => feed.subscribe(slices.map((slice) => ({ id: slice, slice, argument: '' })));
  const news = () => posted.splice(0).map(({ subscription, patch, message }) => [subscription, message ?? patch.value]);
  return { feed, subscribe, news };
}

test("slices are sent in the table's order, and again only when they differ", async () => {
  const values = { quick: 1, slow: 2, unasked: 3 };
  const { feed, subscribe, news } = feedOf(values);
  await subscribe('slow', 'quick');
  expect(news()).toEqual([
    ['quick', 1],
    ['slow', 2],
  ]);
  Object.assign(values, { slow: 4, unasked: 5 });
  await feed.refresh();
  expect(news()).toEqual([['slow', 4]]);
});

test('a hidden view gets nothing, and the last state when it is shown', async () => {
  const values = { a: 1 };
  const { feed, subscribe, news } = feedOf(values);
  await feed.setPaused(true);
  await subscribe('a');
  values.a = 2;
  await feed.refresh();
  expect(news()).toEqual([]);
  await feed.setPaused(false);
  expect(news()).toEqual([['a', 2]]);
});

test('a slice that fails is reported, leaves the others alone, and recovers', async () => {
  const values = { a: 1, b: 2 };
  const { feed, subscribe, news } = feedOf(values);
  await subscribe('a', 'b');
  news();
  Object.assign(values, { a: () => Promise.reject(new Error('No disk.')), b: 3 });
  await feed.refresh();
  expect(news()).toEqual([
    ['a', 'No disk.'],
    ['b', 3],
  ]);
  values.a = 1;
  await feed.refresh();
  expect(news()).toEqual([['a', 1]]);
});

test('a slice that was being made for the last session never reaches the next', async () => {
  const values = {
    a() {
      values.a = 'next session';
      void feed.resend();
      return 'last session';
    },
  };
  const { feed, subscribe, news } = feedOf(values);
  await subscribe('a');
  expect(news()).toEqual([['a', 'next session']]);
});
