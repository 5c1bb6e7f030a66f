import { Command } from 'commander';
import type { Catalogue } from '../../rules/catalogue';
import { applyCommand } from '../../rules/expedition/expedition';
import { nodesAfter } from '../../rules/expedition/graph';
import { createExpedition } from '../../rules/expedition/newExpedition';
import type { WorldGraph } from '../../rules/expedition/state';
import { countOption, jsonOption, seedOption, seedsFrom } from '../options';
import { printJson, printTable, type Row } from '../output';

function firstMapOf(catalogue: Catalogue, seed: string): WorldGraph {
  const marched = applyCommand(catalogue, createExpedition(catalogue, seed), { type: 'march' });
  if (!marched.ok) throw new Error(`The run "${seed}" could not march (${marched.reason})`);
  return marched.state.chapter_state.world_graph;
}

function rowsOf(catalogue: Catalogue, seed: string): Row[] {
  const graph = firstMapOf(catalogue, seed);
  return graph.nodes.map(({ node_id, depth, node_type }) => ({
    seed,
    depth,
    node_id,
    node_type,
    leads_to: nodesAfter(graph, node_id)
      .map((node) => node.node_id)
      .join(' '),
  }));
}

export function mapCommand(catalogue: Catalogue): Command {
  return new Command('map')
    .description('print the map of the first chapter for some seeds')
    .addOption(seedOption())
    .addOption(countOption('--count <number>', 'how many to print'))
    .addOption(jsonOption())
    .action(({ seed, count, json }: { seed: string; count: number; json?: boolean }) => {
      const seeds = seedsFrom(seed, count);
      if (json) seeds.forEach((each) => printJson(firstMapOf(catalogue, each)));
      else printTable(seeds.flatMap((each) => rowsOf(catalogue, each)));
    });
}
