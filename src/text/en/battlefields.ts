export const battlefield = {
  battle_map_01: { name: 'The Stone Road' },
  battle_map_02: { name: 'Winding Glade' },
  battle_map_03: { name: 'Two Trails' },
  battle_map_04: { name: 'The High Pass' },
  battle_map_05: { name: 'Crag Fork' },
  battle_map_06: { name: 'The North Road' },
  battle_map_07: { name: 'Cinder Switchbacks' },
  battle_map_08: { name: 'The Burning Hills' },
  battle_map_09: { name: 'Four Gates' },
};
