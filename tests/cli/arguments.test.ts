import { describe, expect, it } from 'vitest';
import { stageCommand } from '../../src/cli/commands/stage';
import { countOption, seedOption, seedsFrom } from '../../src/cli/options';
import { parseParty } from '../../src/cli/party';
import { CATALOGUE } from '../../src/content/catalogue';

describe('arguments', () => {
  it('takes a bare --challenge as the siege, and names the choices for a wrong one', () => {
    function challengeOf(...words: string[]) {
      const command = stageCommand(CATALOGUE)
        .exitOverride()
        .configureOutput({ writeErr() {} });
      command.parseOptions(words);
      return command.opts().challenge;
    }
    expect(challengeOf('--challenge', '--json')).toBe('siege');
    expect(challengeOf('--challenge', 'puzzle')).toBe('puzzle');
    expect(() => challengeOf('--challenge', 'nap')).toThrow(/'nap' is invalid.*siege, puzzle/);
  });

  it.each([
    ['orc:archer,elf:archer,elf:archer', /no race "orc".*human, elf, dwarf, demon/],
    ['elf:constructor,elf:archer,elf:archer', /no class "constructor".*warrior/],
    ['elf,elf:archer,elf:archer', /race:class/],
    ['elf:archer:bow,elf:archer,elf:archer', /race:class/],
    ['', /race:class/],
    ['elf:archer', /exactly 3 heroes, not 1/],
  ])('refuses the party "%s"', (party, cause) => {
    expect(() => parseParty(CATALOGUE, party)).toThrow(cause);
  });

  it.each(['0', '-1', '1e3', '0x10', '', 'many', '100001'])('refuses the count "%s"', (count) => {
    expect(() => countOption('--runs <n>', '').parseArg!(count, 1)).toThrow('whole number');
  });

  it.each(['', '  ', 'x'.repeat(41)])('refuses the seed "%s"', (seed) => {
    expect(() => seedOption().parseArg!(seed, '')).toThrow('1 to 40 characters');
  });

  it.each(['씨'.repeat(40), `${'x'.repeat(38)}-2`])(
    'derives distinct seeds that fit from %s',
    (seed) => {
      const seeds = seedsFrom(seed, 12);
      expect(seeds[0]).toBe(seed);
      expect(new Set(seeds).size).toBe(12);
      expect(Math.max(...seeds.map((each) => [...each].length))).toBe(40);
    },
  );
});
