# A role says how well one kind of component stands small arms. A component names one with `role`.
# Each number multiplies a cause of damage, and overrules the component's `armor`.
# `projectile` is arrows and tridents; `bullet` is the `damage-type` of ammunition/bullet.yml.

hull_wood:        {bullet: 0.2, projectile: 0.3}
hull_armored:     {bullet: 0.1, projectile: 0.1}
hull_airship:     {bullet: 0.1, projectile: 0.3}
hull_aircraft:    {bullet: 1.2, projectile: 0.5}
hull_emplacement: {bullet: 0.4, projectile: 0.3}
hull_wagon:       {bullet: 0.6, projectile: 0.2}

engine_wood:      {bullet: 0.9, projectile: 0.3}
engine_armored:   {bullet: 0.6, projectile: 0.2}
engine_airship:   {bullet: 0.6, projectile: 0.3}
engine_aircraft:  {bullet: 1.5, projectile: 0.5}

# A bomb wrecks a pump sooner than the ship around it.
pump_wood:        {bullet: 0.8, projectile: 0.3, small_bomb: 15}
pump_armored:     {bullet: 0.7, projectile: 0.7, small_bomb: 10}

balloon_light:    {bullet: 0.9, projectile: 0.3}
balloon_gyro:     {bullet: 1.2, projectile: 0.3}

wings:            {bullet: 1.5, projectile: 0.5}
