export const duelRelics = {
  venom_vial: { name: 'Venom Vial' },
  plague_mask: { name: 'Plague Mask' },
  war_drum: { name: 'War Drum' },
  bramble_crown: { name: 'Bramble Crown' },
  tortoise_charm: { name: 'Tortoise Charm' },
  hawk_feather: { name: 'Hawk Feather' },
  vampire_tooth: { name: 'Vampire Tooth' },
  smoke_pouch: { name: 'Smoke Pouch' },
  cursed_hourglass: { name: 'Cursed Hourglass' },
  echo_bell: { name: 'Echo Bell' },
  shield_spike: { name: 'Shield Spike' },
  hex_doll: { name: 'Hex Doll' },
};
