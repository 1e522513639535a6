"""The components, conditions and effects that a vehicle's file may name."""

from vehicleframework.content.vocabulary import Argument, Vocabulary

VOCABULARY = Vocabulary(
    components=("hull", "engine", "geared_engine", "wings", "balloon", "pump", "harness"),
    conditions={
        "and": (Argument.CONDITIONS,),
        "has_fuel": (Argument.FLAG,),
        "health_percent": (Argument.COMPONENT, Argument.COMPARISON),
        "is_passenger": (Argument.FLAG,),
        "lift": (Argument.FLAG,),
        "or": (Argument.CONDITIONS,),
        "passengers": (Argument.FLAG,),
        "seat_empty": (Argument.BONE,),
        "seat_filled": (Argument.BONE,),
        "state": (Argument.STATE,),
        "throttle_less_than": (Argument.NUMBER,),
        "throttle_more_than": (Argument.NUMBER,),
    },
    effects={
        "animation": (Argument.NAME,),
        "condition": (Argument.CONDITION,),
        "death": (Argument.DEATH,),
        "delay": (Argument.WHOLE,),
        "freeze_bone": (Argument.BONE, Argument.FLAG),
        "particle": (Argument.NAME, Argument.BONE_PAIR, Argument.WHOLE, Argument.NUMBER, Argument.NUMBER),
        "sound": (Argument.BONE, Argument.NAME, Argument.NUMBER, Argument.NUMBER),
        "start_fire": (Argument.COMPONENT,),
    },
)
