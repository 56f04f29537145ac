# expect: accepted
from operator import add
